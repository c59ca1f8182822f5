import type { Symmetry } from '../../../core/geometry/symmetry.ts';
import { drawTool } from './draw-tool.ts';
import { mirrored } from './mirrored.ts';
import { moveTool } from './move-tool.ts';
import type { Tool, ToolContext } from './tool.ts';

const TOOLS = { move: moveTool, draw: drawTool };

export type ToolName = keyof typeof TOOLS;

export function chooseTool(name: ToolName, context: ToolContext, symmetry?: Symmetry): Tool {
  return TOOLS[name](symmetry ? mirrored(context, symmetry) : context);
}
