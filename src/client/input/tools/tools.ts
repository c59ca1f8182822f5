import { drawTool } from './draw-tool.ts';
import { moveTool } from './move-tool.ts';
import type { Tool, ToolContext } from './tool.ts';

export const TOOLS = {
  move: moveTool,
  draw: drawTool,
} satisfies Record<string, (context: ToolContext) => Tool>;

export type ToolName = keyof typeof TOOLS;
