import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.PETRI_SEED ?? 1970) });
