import type { StructureReaderFactory } from './structure';

export const structureReaderFor: StructureReaderFactory = () => ({ finish: () => ({}) });
