import { documentReader } from './dumps/documents';
import { isObjectJson, isObjectYaml, readObjects } from './dumps/objects';
import { isJUnit, JUnitReader } from './reports/junit';
import { TestLogReader } from './reports/test-log';
import type { StructureReaderFactory } from './structure';

export { specKey } from './reports/spec-name';

export const structureReaderFor: StructureReaderFactory = ({ text }) => {
  if (isJUnit(text)) return new JUnitReader();
  if (isObjectJson(text)) return documentReader('JSON', readObjects);
  if (isObjectYaml(text)) return documentReader('YAML', readObjects);
  return new TestLogReader();
};
