import { useSelection } from '../../stores/selection';
import { useTools } from '../../tools/toolStore';
import type { Feature } from '../feature';
import { CapNotice } from './CapNotice';
import { ContentsSection } from './ContentsSection';
import './fire.css';
import { SITE_COMMANDS, SLICE_COMMAND } from './fireCommands';
import { FireToolbar } from './FireToolbar';
import { sparksLayer } from './picture/sparksLayer';
import { stainsLayer } from './picture/stainsLayer';
import { volumeLayer } from './picture/volumeLayer';
import { MarkerLabels } from './site/MarkerLabels';
import { siteLayer } from './site/siteLayer';
import { MarkersSection, WindZonesSection } from './site/SiteSections';
import { useSite } from './site/siteStore';
import { arrangeTool } from './site/siteTools';
import { SliceControls } from './slice/SliceControls';
import { sliceLayer } from './slice/sliceLayer';
import { useSliceMode } from './slice/sliceStore';
import { WindDial } from './WindDial';

/** A zone or marker stays selected only while its tool is out, so that Delete has one meaning. */
function keepSelectionsApart(): void {
  const deselect = (): void => useSite.setState({ selected: null });
  useTools.subscribe(({ borrowed }, previous) => {
    if (previous.borrowed === arrangeTool && borrowed !== arrangeTool) deselect();
  });
  useSelection.subscribe(({ parts, links }) => {
    if (parts.size + links.size === 0) return;
    deselect();
    if (useTools.getState().borrowed === arrangeTool) useTools.setState({ borrowed: null });
  });
}

export const FIRE_FEATURE: Feature = {
  commands: { Build: [SITE_COMMANDS], View: [[SLICE_COMMAND]] },
  layers: [stainsLayer, volumeLayer, sparksLayer, sliceLayer, siteLayer],
  stores: [useSite, useSliceMode],
  toolbar: [FireToolbar],
  overlays: [MarkerLabels, SliceControls, WindDial, CapNotice],
  partSections: [ContentsSection],
  worldSections: [WindZonesSection, MarkersSection],
  start: keepSelectionsApart,
};
