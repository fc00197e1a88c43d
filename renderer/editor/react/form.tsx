import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { z } from 'zod';
import type { Draft } from '../../../shared/project/edit';
import { helpOf } from '../../../shared/project/schema/fields';
import { capitalised, Choice, IconButton, NumberInput, Row, TextInput, type Scrub } from '../../ui';
import { useEditor } from './hooks';

/** One or more records of a schema, and how to change them all in the project. */
export interface Binding<Item> {
  readonly schema: { readonly shape: { readonly [Key in keyof Item]?: z.ZodType } };
  readonly items: readonly Item[];
  readonly change: (draft: Draft, fields: (item: Item) => Partial<Item>) => void;
}

/** A binding for the record that another holds in one of its fields. */
export function nested<Item, Key extends keyof Item>(
  outer: Binding<Item>,
  key: Key,
  schema: Binding<Item[Key]>['schema'],
): Binding<Item[Key]> {
  return {
    schema,
    items: outer.items.map((item) => item[key]),
    change: (draft, fields) =>
      outer.change(draft, (item) => ({ ...item, [key]: { ...item[key], ...fields(item[key]) } })),
  };
}

/** A record outside the project, such as a tool's options. Changing it is not an edit. */
export interface LocalBinding<Item> extends Omit<Binding<Item>, 'change'> {
  readonly set: (item: Item) => void;
}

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

/** Turns a field's old value into its new one. */
type Rewrite = (old: unknown) => unknown;

interface Changing extends Omit<Scrub, 'preview'> {
  attempt(rewrite: Rewrite): void;
}

/** A field's label, help and limits all come from its schema. */
function useField<Item>({ of, name }: FieldProps<Item>): {
  help: ReturnType<typeof helpOf>;
  values: unknown[];
  commit(rewrite: Rewrite): string | null;
  scrub(rewriteFor: (value: number) => Rewrite): Scrub;
} {
  const editor = useEditor();
  const schema = of.schema.shape[name];
  if (!schema) throw new Error(`The schema has no field "${name}".`);
  const help = helpOf(schema);
  const label = `Set ${help.title.toLowerCase()}`;
  const values = of.items.map((item) => item[name]);
  const issueOf = (rewrite: Rewrite): z.core.$ZodIssue | undefined =>
    values.flatMap((old) => schema.safeParse(rewrite(old)).error?.issues ?? []).at(0);
  const begin = (): Changing => {
    const fields = (rewrite: Rewrite) => (item: Item) =>
      ({ [name]: schema.parse(rewrite(item[name])) }) as Partial<Item>;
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
    help,
    values,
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
  const { help, values, commit, scrub } = useField(props);
  const placeholder = values.every((value) => value === undefined) ? props.fallback : 'Mixed';
  return (
    <Row help={help}>
      <NumberInput
        label={help.title}
        value={common(values as number[])}
        placeholder={placeholder}
        step={help.step ?? 1}
        onCommit={(value) => commit(() => value)}
        beginScrub={() => scrub((value) => () => value)}
      />
    </Row>
  );
}

const AXES = ['X', 'Y', 'Z'];
const ENDS = ['min', 'max'];

/** A vector or a range. Typing one end of a range past the other takes the other along. */
export function TupleField<Item>(props: FieldProps<Item>): ReactElement {
  const { help, values, commit, scrub } = useField(props);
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
    <Row help={help} stacked={!isRange}>
      {(isRange ? ENDS : AXES).map((part, i) => (
        <NumberInput
          key={part}
          label={`${help.title} ${part}`}
          className={isRange ? '' : `axis-${part}`}
          value={common(tuples.map((tuple) => tuple[i]))}
          placeholder="Mixed"
          step={help.step ?? 1}
          onCommit={(value) => commit(setting(i, value))}
          beginScrub={() => scrub((value) => setting(i, value))}
        />
      ))}
    </Row>
  );
}

export function TextField<Item>(props: FieldProps<Item> & { placeholder?: string }): ReactElement {
  const { help, values, commit } = useField(props);
  const mixed = values.some((value) => value !== values[0]);
  return (
    <Row help={help}>
      <TextInput
        label={help.title}
        value={common(values as string[]) ?? ''}
        placeholder={mixed ? 'Mixed' : props.placeholder}
        onCommit={(text) => commit(() => text.trim() || undefined)}
      />
    </Row>
  );
}

export function ChoiceField<Item>(
  props: FieldProps<Item> & { options: readonly string[] },
): ReactElement {
  const { help, values, commit } = useField(props);
  return (
    <Row help={help}>
      <Choice
        label={help.title}
        value={common(values as string[])}
        options={props.options}
        onChange={(value) => commit(() => value)}
      />
    </Row>
  );
}

export function CheckField<Item>(props: FieldProps<Item>): ReactElement {
  const { help, values, commit } = useField(props);
  const value = common(values as boolean[]);
  const showMixed = (input: HTMLInputElement | null): void => {
    if (input) input.indeterminate = value === undefined;
  };
  return (
    <Row help={help}>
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
  const { help, values, commit } = useField(props);
  // React's onChange fires all through a drag in the picker; the element's own fires once, at its end.
  const bind = (input: HTMLInputElement): (() => void) => {
    const onChange = (): unknown => commit(() => input.value);
    input.value = String(values[0] ?? props.fallback);
    input.addEventListener('change', onChange);
    return () => input.removeEventListener('change', onChange);
  };
  return (
    <Row help={help}>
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
