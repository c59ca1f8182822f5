// For `node --import`. As after `npm install --omit=optional`, libsql is there and its binary is not.
import Module from 'node:module';

const resolve = Module._resolveFilename;
Module._resolveFilename = (name, ...rest) =>
  resolve(name.replace('@libsql/', '@libsql/absent-'), ...rest);
