export { readPattern } from './formats/read.ts';
export { writePattern } from './formats/write.ts';
