export function countTemplates(): void {}
