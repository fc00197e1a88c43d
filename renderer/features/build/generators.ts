import { Construction, House, TowerControl } from 'lucide-react';
import type { z } from 'zod';
import {
  bridgeOptionsSchema,
  generateBridge,
} from '../../../shared/authoring/generators/generateBridge';
import { generateHouse } from '../../../shared/authoring/generators/generateHouse';
import {
  generateTower,
  towerOptionsSchema,
} from '../../../shared/authoring/generators/generateTower';
import { houseOptionsSchema } from '../../../shared/authoring/generators/houseOptions';
import type { Draft } from '../../../shared/project/edit';
import type { IdSource } from '../../../shared/project/ids';
import { borrowing, isEditing, projectState, type Command, type LocalBinding } from '../../editor';
import { propose, type Proposal } from '../proposals';
import { footprintTool, type Footprint } from './footprintTool';

type Site = Pick<z.output<typeof houseOptionsSchema>, 'centre' | 'facing' | 'width' | 'depth'>;

interface Generator<Options extends Site> {
  readonly noun: string;
  readonly icon: Command['icon'];
  readonly keys?: readonly string[];
  readonly schema: z.ZodType<Options> & LocalBinding<Options>['schema'];
  /** True if `width` must be the footprint's longer side. */
  readonly lengthwise?: boolean;
  readonly generate: (draft: Draft, options: Options, newId: IdSource) => string;
  readonly names: Proposal<Options>['names'];
}

/** The drawn footprint as options, within the sizes that the schema allows. */
function optionsFor<Options extends Site>(
  { schema, lengthwise }: Generator<Options>,
  previous: Partial<Options>,
  { centre, extents }: Footprint,
): Options {
  const options = schema.parse({ ...previous, centre });
  if (!extents) return options;
  const facing = lengthwise ? (extents[0] >= extents[1] ? 'south' : 'east') : options.facing;
  const [width, depth] = facing === 'south' || facing === 'north' ? extents : extents.toReversed();
  const drawn: Record<string, unknown> = { ...options, facing, width, depth };
  for (const issue of schema.safeParse(drawn).error?.issues ?? []) {
    if (issue.code === 'too_small' || issue.code === 'too_big')
      drawn[String(issue.path[0])] = issue.code === 'too_small' ? issue.minimum : issue.maximum;
  }
  return schema.parse(drawn);
}

function generatorCommand<Options extends Site>(generator: Generator<Options>): Command {
  const { noun, icon, keys, schema, generate, names } = generator;
  // The next one starts with the last one's options, which makes a street quick to build.
  const lastState = projectState<{ options: Partial<Options> }>({ options: {} });
  const tool = footprintTool(noun, (editor, footprint) =>
    propose<Options>(editor, {
      title: `New ${noun}`,
      verb: 'Build',
      schema,
      options: optionsFor(generator, lastState(editor).state.options, footprint),
      names,
      make: (draft, options) => generate(draft, options, editor.document.newIds()),
      accepted(changes, options) {
        lastState(editor).setState({ options });
        editor.tools.borrow(null);
        editor.selection.selectBuilding(
          changes.find(({ table }) => table === 'buildings')?.key ?? '',
        );
      },
    }),
  );
  return {
    id: `generate.${noun}`,
    label: `Generate a ${noun}`,
    help: 'Drag its footprint on the ground, then choose its options. It is made of ordinary parts, already linked.',
    icon,
    keys,
    enabled: isEditing,
    ...borrowing(tool),
  };
}

export const GENERATOR_COMMANDS: readonly Command[] = [
  generatorCommand({
    noun: 'house',
    icon: House,
    keys: ['N'],
    schema: houseOptionsSchema,
    generate: generateHouse,
    names: [
      'width',
      'depth',
      'facing',
      'storeys',
      'bayWidth',
      'roof',
      'porch',
      'balcony',
      'material',
    ],
  }),
  generatorCommand({
    noun: 'bridge',
    icon: Construction,
    schema: bridgeOptionsSchema,
    lengthwise: true,
    generate: generateBridge,
    names: ['width', 'depth', 'height', 'bayWidth', 'railings'],
  }),
  generatorCommand({
    noun: 'tower',
    icon: TowerControl,
    schema: towerOptionsSchema,
    generate: generateTower,
    names: ['width', 'depth', 'height', 'tank'],
  }),
];
