export * from './pages';
export * from './search';
