// HashLife for rule tables: the kernel of ../hashlife, with leaves of a byte a cell.

export * from '../hashlife/index';
export { reserveTree } from '../table/tree';
