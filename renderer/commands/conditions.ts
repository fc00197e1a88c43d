import { isEditing } from '../play/playStore';
import { useSelection } from '../stores/selection';

export function isPlaying(): boolean {
  return !isEditing();
}

export function canEditParts(): boolean {
  return isEditing() && useSelection.getState().parts.size > 0;
}

export function canEditSelection(): boolean {
  return canEditParts() || (isEditing() && useSelection.getState().links.size > 0);
}
