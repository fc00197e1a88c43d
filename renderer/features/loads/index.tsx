import { Weight } from 'lucide-react';
import { Cluster, type Command, type Feature } from '../../editor';
import { overlayState } from '../markup';
import { LoadLegend } from './LoadLegend';
import { LinkLoads, PartLoads } from './LoadSections';
import { colouring, loadOverlayState } from './overlay';
import { recordLoads } from './playLoads';
import './loads.css';

const toggleOverlay: Command = {
  id: 'overlay.loads',
  label: 'Load overlay',
  help: 'Colours links and parts by how much of their strength they use, also during Play.',
  icon: Weight,
  keys: ['O'],
  checked: (editor) => loadOverlayState(editor).state.shown,
  run(editor) {
    overlayState(editor).setState({ overlay: null });
    loadOverlayState(editor).setState(({ shown }) => ({ shown: !shown }));
  },
};

export const FEATURE: Feature = {
  commands: { View: { loads: [toggleOverlay] } },
  stores: [loadOverlayState],
  toolbar: [() => <Cluster ids={[toggleOverlay.id]} />],
  overlays: [LoadLegend],
  partSections: [PartLoads],
  linkSections: [LinkLoads],
  partTints: (editor) => colouring(editor)?.parts ?? null,
  linkColors: (editor) => colouring(editor)?.links ?? null,
  start(editor) {
    recordLoads(editor);
    // Only one overlay can colour the parts.
    overlayState(editor).subscribe(({ overlay }) => {
      if (overlay) loadOverlayState(editor).setState({ shown: false });
    });
  },
};
