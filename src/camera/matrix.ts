import { glMatrix, mat2d, vec2, type ReadonlyMat2d } from 'gl-matrix';

// Single precision would lose a pixel within a few thousand cells of the origin.
glMatrix.setMatrixArrayType(Array);

/** A camera's moves, turns and scales. Only a lattice's shears. */
export type Matrix = ReadonlyMat2d;

export type Vector = readonly [x: number, y: number];

export const IDENTITY: Matrix = mat2d.create();

/** The last matrix acts first. */
export function product(...matrices: Matrix[]): Matrix {
  return matrices.reduce((left, right) => mat2d.multiply(mat2d.create(), left, right));
}

export function inverse(matrix: Matrix): Matrix {
  return mat2d.invert(mat2d.create(), matrix)!;
}

export function transform(matrix: Matrix, point: Vector): Vector {
  const moved = vec2.transformMat2d(vec2.create(), point, matrix);
  return [moved[0], moved[1]];
}

export function translation(by: Vector): Matrix {
  return mat2d.fromTranslation(mat2d.create(), by);
}

/** Scales, and turns clockwise by `angle` radians, about `from`; then carries `from` to `to`. */
export function similarity(scale: number, angle = 0, from: Vector = [0, 0], to = from): Matrix {
  const matrix = mat2d.fromTranslation(mat2d.create(), to);
  mat2d.rotate(matrix, matrix, angle);
  mat2d.scale(matrix, matrix, [scale, scale]);
  return mat2d.translate(matrix, matrix, [-from[0], -from[1]]);
}

export function scaleOf(matrix: Matrix): number {
  return Math.hypot(matrix[0], matrix[1]);
}

/** From -π to π. */
export function angleOf(matrix: Matrix): number {
  return Math.atan2(matrix[1], matrix[0]);
}

/** As CSS and SVG both write it. */
export function formatMatrix(matrix: Matrix): string {
  return `matrix(${Array.from(matrix).join()})`;
}

export function difference(a: Vector, b: Vector): Vector {
  return [a[0] - b[0], a[1] - b[1]];
}

export const DEGREE = Math.PI / 180;
