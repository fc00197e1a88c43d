import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { compareIds } from '../../../shared/project/ids';
import { helpOf, type FieldHelp } from '../../../shared/project/schema/fields';
import { capitalised, Choice, IconButton, NumberInput, Row, TextInput, type Scrub } from '../../ui';
import type { Binding, LocalBinding } from './bindings';
import { useEditor, useProject } from './hooks';
import { OverrideMark } from './OverrideMark';
import { useTyping } from './useTyping';

interface FieldProps<Item> {
  readonly of: Binding<Item> | LocalBinding<Item>;
  readonly name: keyof Item & string;
}

/** The value that all share; undefined if they differ. */
export function common<Value>(values: readonly Value[]): Value | undefined {
  return values.every((value) => value === values[0]) ? values[0] : undefined;
}

function inWords(issue: z.core.$ZodIssue): string {
  if (issue.code === 'too_small')
    return `It must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}.`;
  if (issue.code === 'too_big') return `It must be at most ${issue.maximum}.`;
  if (issue.code === 'invalid_type')
    return issue.expected === 'int' ? 'It must be a whole number.' : 'It needs a value.';
  return `${capitalised(issue.message)}.`;
}

/** The schema inside any default, `optional`, `readonly` or preprocessing. */
function baseOf(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodPipe) return baseOf(schema.out as z.ZodType);
  return 'innerType' in schema.def ? baseOf(schema.def.innerType as z.ZodType) : schema;
}

/** Turns a field's old value into its new one. */
type Rewrite = (old: unknown) => unknown;

interface Changing extends Omit<Scrub, 'preview'> {
  attempt(rewrite: Rewrite): void;
}

/** A field's label, help and limits all come from its schema. */
function useField<Item>({ of, name }: FieldProps<Item>): {
  schema: z.ZodType;
  help: FieldHelp;
  mark: ReactElement | undefined;
  values: unknown[];
  /** What emptying it gives. */
  emptied: unknown;
  commit(rewrite: Rewrite): string | null;
  /** Notes what has been typed but not committed; null for nothing. */
  type(rewrite: Rewrite | null): void;
  scrub(rewriteFor: (value: number) => Rewrite): Scrub;
} {
  const editor = useEditor();
  const setTyping = useTyping();
  const schema = of.schema.shape[name];
  if (!schema) throw new Error(`The schema has no field "${name}".`);
  const help = helpOf(schema);
  const label = `Set ${help.title.toLowerCase()}`;
  const values = of.items.map((item) => item[name]);
  const issueOf = (rewrite: Rewrite): z.core.$ZodIssue | undefined =>
    values.flatMap((old) => schema.safeParse(rewrite(old)).error?.issues ?? []).at(0);
  const fields = (rewrite: Rewrite) => (item: Item) =>
    ({ [name]: schema.parse(rewrite(item[name])) }) as Partial<Item>;
  const begin = (): Changing => {
    if ('set' in of) {
      const [before] = of.items;
      return {
        attempt: (rewrite) => of.set({ ...before, ...fields(rewrite)(before) }),
        commit: () => undefined,
        cancel: () => of.set(before),
      };
    }
    const transaction = editor.document.beginTransaction(label);
    return {
      ...transaction,
      attempt: (rewrite) => transaction.update((draft) => of.change(draft, fields(rewrite))),
    };
  };
  return {
    schema,
    help,
    mark: of.paths && (
      <OverrideMark paths={of.paths.map((path) => `${path}.${name}`)} title={help.title} />
    ),
    values,
    emptied: of.defaults?.[name] ?? schema.safeParse(undefined).data,
    type(rewrite) {
      if ('set' in of) return;
      const isSound = rewrite !== null && !issueOf(rewrite);
      setTyping(isSound ? (draft) => of.change(draft, fields(rewrite)) : null);
    },
    commit(rewrite) {
      const issue = issueOf(rewrite);
      if (issue) return inWords(issue);
      const changing = begin();
      changing.attempt(rewrite);
      changing.commit();
      return null;
    },
    scrub(rewriteFor) {
      const changing = begin();
      return {
        ...changing,
        preview: (value) => issueOf(rewriteFor(value)) ?? changing.attempt(rewriteFor(value)),
      };
    },
  };
}

/** Emptying it restores the default, which `fallback` shows for an optional field. */
export function NumberField<Item>(props: FieldProps<Item> & { fallback?: string }): ReactElement {
  const { help, mark, values, emptied, commit, type, scrub } = useField(props);
  const placeholder = values.every((value) => value === undefined) ? props.fallback : 'Mixed';
  return (
    <Row help={help} mark={mark}>
      <NumberInput
        label={help.title}
        value={common(values as number[])}
        placeholder={placeholder}
        step={help.step ?? 1}
        onCommit={(value) => commit(() => value ?? emptied)}
        onTyping={(value) => type(value === null ? null : () => value)}
        beginScrub={() => scrub((value) => () => value)}
      />
    </Row>
  );
}

const AXES = ['X', 'Y', 'Z'];
const ENDS = ['min', 'max'];

/** A vector or a range. Typing one end of a range past the other takes the other along. */
export function TupleField<Item>(props: FieldProps<Item>): ReactElement {
  const { help, mark, values, emptied, commit, type, scrub } = useField(props);
  const tuples = values as number[][];
  const isRange = tuples[0].length === 2;
  const setting =
    (index: number, value: number | undefined): Rewrite =>
    (old) =>
      (old as number[]).map((other, i) => {
        if (i === index) return value;
        return isRange && value !== undefined
          ? (i < index ? Math.min : Math.max)(other, value)
          : other;
      });
  return (
    <Row help={help} mark={mark} stacked={!isRange}>
      {(isRange ? ENDS : AXES).map((part, i) => (
        <NumberInput
          key={part}
          label={`${help.title} ${part}`}
          className={isRange ? '' : `axis-${part}`}
          value={common(tuples.map((tuple) => tuple[i]))}
          placeholder="Mixed"
          step={help.step ?? 1}
          onCommit={(value) => commit(setting(i, value ?? (emptied as number[] | undefined)?.[i]))}
          onTyping={(value) => type(value === null ? null : setting(i, value))}
          beginScrub={() => scrub((value) => setting(i, value))}
        />
      ))}
    </Row>
  );
}

export function TextField<Item>(props: FieldProps<Item> & { placeholder?: string }): ReactElement {
  const { help, mark, values, emptied, commit, type } = useField(props);
  const mixed = values.some((value) => value !== values[0]);
  return (
    <Row help={help} mark={mark}>
      <TextInput
        label={help.title}
        value={common(values as string[]) ?? ''}
        placeholder={mixed ? 'Mixed' : props.placeholder}
        onCommit={(text) => commit(() => text.trim() || emptied)}
        onTyping={(text) => type(text === null ? null : () => text.trim() || emptied)}
      />
    </Row>
  );
}

/** Without `options`, it offers those of the field's schema. */
export function ChoiceField<Item>(
  props: FieldProps<Item> & { options?: readonly string[] },
): ReactElement {
  const { help, mark, values, commit, schema } = useField(props);
  const base = baseOf(schema);
  return (
    <Row help={help} mark={mark}>
      <Choice
        label={help.title}
        value={common(values as string[])}
        options={props.options ?? (base instanceof z.ZodEnum ? base.options.map(String) : [])}
        onChange={(value) => commit(() => value)}
      />
    </Row>
  );
}

export function CheckField<Item>(props: FieldProps<Item>): ReactElement {
  const { help, mark, values, commit } = useField(props);
  const value = common(values as boolean[]);
  const showMixed = (input: HTMLInputElement | null): void => {
    if (input) input.indeterminate = value === undefined;
  };
  return (
    <Row help={help} mark={mark}>
      <input
        type="checkbox"
        aria-label={help.title}
        ref={showMixed}
        checked={value ?? false}
        onChange={(event) => commit(() => event.target.checked)}
      />
    </Row>
  );
}

/** `fallback` is the colour shown while an optional field is unset. */
export function ColorField<Item>(props: FieldProps<Item> & { fallback?: string }): ReactElement {
  const { help, mark, values, commit } = useField(props);
  // React's onChange fires all through a drag in the picker; the element's own fires once, at its end.
  const bind = (input: HTMLInputElement): (() => void) => {
    const onChange = (): unknown => commit(() => input.value);
    input.value = String(values[0] ?? props.fallback);
    input.addEventListener('change', onChange);
    return () => input.removeEventListener('change', onChange);
  };
  return (
    <Row help={help} mark={mark}>
      <input type="color" aria-label={help.title} ref={bind} />
      {props.fallback && (
        <IconButton
          label={`Remove ${help.title.toLowerCase()}`}
          icon={RotateCcw}
          disabled={values.every((value) => value === undefined)}
          onClick={() => commit(() => undefined)}
        />
      )}
    </Row>
  );
}

function MaterialField<Item>(props: FieldProps<Item>): ReactElement {
  const materials = useProject((project) => project.materials);
  return <ChoiceField {...props} options={[...materials.keys()].sort(compareIds)} />;
}

const CONTROLS: Partial<Record<string, typeof MaterialField>> = {
  number: NumberField,
  tuple: TupleField,
  boolean: CheckField,
  enum: ChoiceField,
};

/** A control for each field, chosen by its schema. A `material` offers those of the project. */
export function Fields<Item>({
  of,
  names,
}: Pick<FieldProps<Item>, 'of'> & { names: readonly (keyof Item & string)[] }): ReactElement[] {
  return names.map((name) => {
    const schema = of.schema.shape[name];
    const Control =
      name === 'material'
        ? MaterialField
        : (CONTROLS[schema ? baseOf(schema).type : ''] ?? TextField);
    return <Control key={name} of={of} name={name} />;
  });
}
