import { floatLiteral, stringLiteral } from './editTres';
import type { ClassField, ResourceClass } from './resourceClasses';

function defaultOf({ type, fallback }: ClassField): string {
  if (typeof fallback === 'number') return floatLiteral(fallback);
  if (typeof fallback === 'string') return `&${stringLiteral(fallback)}`;
  return type === 'Array[PackedScene]' ? '[]' : `${type}(${(fallback as number[]).join(', ')})`;
}

/** GDScript that declares the class, for a game that lacks it. Without `isNamed`, it has no `class_name`. */
export function classScript({ name, fields }: ResourceClass, isNamed: boolean): string {
  const variables = [...fields].map(
    ([variable, field]) => `@export var ${variable}: ${field.type} = ${defaultOf(field)}`,
  );
  const heading = isNamed ? [`class_name ${name}`] : [];
  return [...heading, 'extends Resource', '', ...variables, ''].join('\n');
}
