import type { ReactElement } from 'react';
import { Cluster, useEditing, useProject, type Editor, type Feature } from '../../editor';
import { BurnableEditor } from './BurnableEditor';
import { CapNotice } from './CapNotice';
import { ContentsSection } from './ContentsSection';
import { SITE_COMMANDS, SLICE_COMMAND } from './fireCommands';
import { sparksLayer } from './picture/sparksLayer';
import { stainsLayer } from './picture/stainsLayer';
import { volumeLayer } from './picture/volumeLayer';
import { MarkerLabels } from './site/MarkerLabels';
import { siteLayer } from './site/siteLayer';
import { MarkersSection, WindZonesSection } from './site/SiteSections';
import { siteState } from './site/siteStore';
import { arrangeTool } from './site/siteTools';
import { SliceControls } from './slice/SliceControls';
import { sliceLayer } from './slice/sliceLayer';
import { sliceModeState } from './slice/sliceStore';
import { CatchLegend } from './spread/CatchLegend';
import { CATCH_COMMAND, catchTints } from './spread/catchTimes';
import { WindDial } from './WindDial';
import './fire.css';

/** A zone or marker stays selected only while its tool is out, so that Delete has one meaning. */
function keepSelectionsApart(editor: Editor): void {
  const deselect = (): void => siteState(editor).setState({ selected: null });
  editor.tools.subscribe(({ borrowed }, previous) => {
    if (previous.borrowed === arrangeTool && borrowed !== arrangeTool) deselect();
  });
  editor.selection.subscribe(({ parts, links }) => {
    if (parts.size + links.size === 0) return;
    deselect();
    if (editor.tools.state.borrowed === arrangeTool) editor.tools.borrow(null);
  });
}

function FireToolbar(): ReactElement | null {
  const editing = useEditing();
  const hasSites = useProject(({ windZones, markers }) => windZones.size + markers.size > 0);
  if (editing && !hasSites) return null;
  return <Cluster ids={[editing ? 'fire.arrange' : 'fire.slice']} />;
}

export const FEATURE: Feature = {
  commands: { Build: { sites: SITE_COMMANDS }, View: { slice: [SLICE_COMMAND, CATCH_COMMAND] } },
  worldLayers: [stainsLayer, volumeLayer, sparksLayer],
  layers: [sliceLayer, siteLayer],
  stores: [siteState, sliceModeState],
  toolbar: [FireToolbar],
  overlays: [MarkerLabels, SliceControls, WindDial, CapNotice, CatchLegend],
  partTints: catchTints,
  partSections: [ContentsSection],
  worldSections: [WindZonesSection, MarkersSection],
  resourceForms: { burnables: BurnableEditor },
  start: keepSelectionsApart,
};
