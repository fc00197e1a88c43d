import { Boxes, Cable, Sparkles, VolumeX } from 'lucide-react';
import type { Command } from '../../commands/command';
import { isEditing } from '../../play/playStore';
import { useTools } from '../../tools/toolStore';
import type { Feature } from '../feature';
import { bitsLayer } from './bitsLayer';
import { ContactsSection } from './contacts/ContactsSection';
import { openContactTable } from './contacts/ContactTable';
import { particlesLayer } from './contacts/particlesLayer';
import { openPieceEditor } from './editor/PieceEditor';
import { JointHandles } from './joints/JointHandles';
import { jointsLayer } from './joints/jointsLayer';
import { JointsSection } from './joints/JointsSection';
import { useJointEditing } from './joints/jointStore';
import { isJointing, jointTool } from './joints/jointTool';
import { PieceKit } from './PieceKit';
import './pieces.css';
import { PieceSection } from './PieceSection';
import { JointTypePicker, PiecesToolbar } from './PiecesToolbar';
import { listenToPlay, toggleMute, useSound } from './sound/sound';

const BUILD_COMMANDS: readonly Command[] = [
  {
    id: 'tool.joint',
    label: 'Joint tool',
    help: 'Hangs, hinges, welds or slides one part on another, or on the world.',
    icon: Cable,
    keys: ['U'],
    enabled: isEditing,
    checked: isJointing,
    run: () => useTools.setState({ borrowed: isJointing() ? null : jointTool }),
  },
  {
    id: 'piece.edit',
    label: 'Piece editor',
    help: 'Fixtures, smashing and bits, with a collider view and a drop test.',
    icon: Boxes,
    enabled: isEditing,
    run: () => openPieceEditor(),
  },
  {
    id: 'contacts.edit',
    label: 'Contact table',
    help: 'The particles and the sound of each pair of materials.',
    icon: Sparkles,
    enabled: isEditing,
    run: openContactTable,
  },
];

const MUTE: Command = {
  id: 'sound.mute',
  label: 'Mute',
  icon: VolumeX,
  keys: ['M'],
  checked: () => useSound.getState().muted,
  run: toggleMute,
};

export const PIECES_FEATURE: Feature = {
  commands: { Build: [BUILD_COMMANDS], Run: [[MUTE]] },
  layers: [jointsLayer, bitsLayer, particlesLayer],
  stores: [useJointEditing, useSound],
  toolbar: [PiecesToolbar],
  kitEnd: [PieceKit],
  overlays: [JointHandles, JointTypePicker],
  partSections: [JointsSection, PieceSection],
  worldSections: [ContactsSection],
  start: listenToPlay,
};
