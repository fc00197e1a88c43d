export * from './building';
export * from './joint';
export * from './resources';
export * from './scenario';
export * from './settings';
