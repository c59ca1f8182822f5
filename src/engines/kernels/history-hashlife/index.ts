// HashLife for History and Super: the kernel of ../hashlife, with marks in the place of ages.

export * from '../hashlife/index';
