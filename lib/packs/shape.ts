import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import type { Hints } from './hints';

interface Common extends Hints {
  /** Its name in the object that holds it; for a variant, its `type`. */
  key: string;
  label: string;
  description?: string;
  optional: boolean;
}

export interface TextShape extends Common {
  kind: 'text';
  max: number;
  pattern?: RegExp;
  /** Whether it is a row's own id, which is generated and never typed. */
  isId: boolean;
  /** Whether the schema gave it a title. An id that has one serves as its row's name. */
  titled: boolean;
}

export interface NumberShape extends Common {
  kind: 'number';
  min: number;
  max: number;
  step: number;
}

/** An enum, or a reference to a row. */
export interface ChoiceShape extends Common {
  kind: 'choice';
}

export interface ListShape extends Common {
  kind: 'list';
  item: Shape;
  min: number;
  max: number;
}

export interface GroupShape extends Common {
  kind: 'group';
  fields: Shape[];
}

/** Effects and prerequisites: objects that are told apart by their `type`. */
export interface UnionShape extends Common {
  kind: 'union';
  variants: GroupShape[];
}

/** A pack's schema as plain data. */
export type Shape =
  TextShape | NumberShape | ChoiceShape | ListShape | GroupShape | UnionShape | (Common & { kind: 'flag' });

/** The part of JSON Schema that zod writes for a pack. */
interface Json extends Hints {
  type?: string;
  title?: string;
  description?: string;
  const?: string;
  enum?: string[];
  properties?: Record<string, Json>;
  required?: string[];
  oneOf?: Json[];
  anyOf?: Json[];
  items?: Json;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  multipleOf?: number;
  maxLength?: number;
  pattern?: string;
}

/** `maxEmploymentRolls` and `max-employment-rolls` both read "Max employment rolls". */
export const labelFrom = (key: string): string =>
  key
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll('-', ' ')
    .replace(/^./, (first) => first.toUpperCase());

function variantOf({ properties: { type, ...properties } = {}, ...json }: Json): GroupShape {
  return shapeFrom({ ...json, properties }, type?.const ?? '', false) as GroupShape;
}

function shapeFrom(json: Json, key: string, optional: boolean): Shape {
  const { anyOf, ...own } = json;
  if (anyOf && json.readings) return shapeFrom({ ...anyOf[0], ...own }, key, optional);
  const { type, title, properties = {}, required = [], oneOf, items, enum: values, pattern, ...rest } = json;
  const common = { ...rest, key, optional, label: title ?? labelFrom(key) };
  if (oneOf) return { ...common, kind: 'union', variants: oneOf.map(variantOf) };
  if (type === 'object') {
    const fields = Object.entries(properties).map(([key, field]) =>
      shapeFrom(field, key, !required.includes(key)),
    );
    return { ...common, kind: 'group', fields };
  }
  if (items) {
    const item = shapeFrom({ title: common.label, ...items }, key, false);
    return { ...common, kind: 'list', item, min: json.minItems ?? 0, max: json.maxItems ?? LIMITS.tableRows };
  }
  if (values) {
    const labels = Object.fromEntries(values.map((id) => [id, json.labels?.[id] ?? labelFrom(id)]));
    return { ...common, kind: 'choice', labels };
  }
  if (json.refers) return { ...common, kind: 'choice' };
  if (type === 'boolean') return { ...common, kind: 'flag' };
  if (type === 'string') {
    const text = { max: json.maxLength ?? Infinity, pattern: pattern ? new RegExp(pattern) : undefined };
    return { ...common, ...text, kind: 'text', isId: key === 'id', titled: !!title };
  }
  const { minimum: min = -Infinity, maximum: max = Infinity, multipleOf: step = 1 } = json;
  return { ...common, kind: 'number', min, max, step };
}

export interface PackShape {
  system: string;
  revision: number;
  tables: GroupShape;
}

const shapes = new WeakMap<z.ZodType, PackShape>();

export function shapeOf(packSchema: z.ZodType): PackShape {
  const known = shapes.get(packSchema);
  if (known) return known;
  const { system, revision, tables = {} } = (z.toJSONSchema(packSchema) as Json).properties ?? {};
  const shape = {
    system: system?.const ?? '',
    revision: Number(revision?.const),
    tables: shapeFrom(tables, 'tables', false) as GroupShape,
  };
  shapes.set(packSchema, shape);
  return shape;
}

/** The fields of a list's entries, or of an object. */
export function fieldsOf(shape: Shape): Shape[] {
  if (shape.kind === 'list') return fieldsOf(shape.item);
  return shape.kind === 'group' ? shape.fields : [];
}

export const fieldOf = (shape: Shape, key: string): Shape | undefined =>
  fieldsOf(shape).find((field) => field.key === key);

export const isOwnId = (shape: Shape | undefined): shape is TextShape => shape?.kind === 'text' && shape.isId;

/** Whether a field holds sentences rather than a name. */
export const isProse = (shape: Shape): boolean =>
  shape.kind === 'text' && shape.max > LIMITS.name && !shape.pattern;
