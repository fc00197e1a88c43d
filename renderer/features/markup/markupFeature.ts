import type { Feature } from '../feature';
import { GraphPanel } from './GraphPanel';
import { LINKING_COMMANDS } from './linking';
import './markup.css';
import { MarkupToolbar } from './MarkupToolbar';
import { OverlayLegend } from './OverlayLegend';
import {
  followPointerWithXray,
  OVERLAY_COMMANDS,
  overlayTints,
  pathColors,
  useOverlay,
} from './overlays';
import { useXray } from './xray';

export const MARKUP_FEATURE: Feature = {
  commands: { Links: [LINKING_COMMANDS, OVERLAY_COMMANDS] },
  panels: [{ id: 'graph', title: 'Graph', home: 'bottom', component: GraphPanel }],
  stores: [useOverlay, useXray],
  toolbar: [MarkupToolbar],
  overlays: [OverlayLegend],
  partTints: overlayTints,
  linkColors: pathColors,
  start: followPointerWithXray,
};
