import { Footprints, Weight } from 'lucide-react';
import { canEditParts } from '../../commands/conditions';
import { isEditing } from '../../play/playStore';
import { settleSelection } from '../../viewport/physics/settle';
import { isWalking, toggleWalking } from '../../viewport/physics/walk';
import type { Feature } from '../feature';
import { ARRANGE_COMMANDS } from './arrange';
import { CLIPBOARD_COMMANDS, listenToClipboard } from './clipboard';
import { GENERATOR_COMMANDS } from './generators';
import { GeneratorGroup, PrefabGroup } from './KitGroups';
import { PREFAB_COMMANDS } from './prefabs';
import { StoreyBadge } from './StoreyBadge';
import { STOREY_COMMANDS } from './storeyView';

export const BUILD_FEATURE: Feature = {
  commands: {
    Edit: [CLIPBOARD_COMMANDS, ARRANGE_COMMANDS],
    Build: [
      GENERATOR_COMMANDS,
      PREFAB_COMMANDS,
      [
        {
          id: 'build.settle',
          label: 'Settle with physics',
          help: 'Lets the selection fall and come to rest.',
          icon: Weight,
          keys: ['Shift+PageDown'],
          enabled: canEditParts,
          run: settleSelection,
        },
      ],
    ],
    View: [
      STOREY_COMMANDS,
      [
        {
          id: 'view.walk',
          label: 'Walk at player height',
          icon: Footprints,
          keys: ['Shift+V'],
          enabled: isEditing,
          checked: isWalking,
          run: toggleWalking,
        },
      ],
    ],
  },
  kitStart: [GeneratorGroup],
  kitEnd: [PrefabGroup],
  overlays: [StoreyBadge],
  start: listenToClipboard,
};
