// @replaces shared/states.ts

export * from '../history/states';
