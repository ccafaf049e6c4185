// What lifepaths share. docs/systems.md shows how a game is built from it.

export * from './checks';
export * from './choices';
export * from './connections';
export * from './effects';
export * from './facts';
export * from './gear';
export * from './glossary';
export * from './hopes';
export * from './house-rules';
export * from './numbers';
export * from './play';
export * from './points';
export * from './prerequisites';
export * from './rows';
export * from './story';
export * from './tables';
export * from './tracks';
export * from './traits/choices';
export * from './traits/declare';
export * from './traits/scores';
export * from './traits/skills';
export * from './traits/trait';
