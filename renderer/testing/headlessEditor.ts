import { vi } from 'vitest';
import type { Vec3 } from '../../shared/geometry/vec3';
import type { Project } from '../../shared/project/project';
import { replaceDocument } from '../stores/document';
import { useNotices } from '../stores/notices';
import { useCamera } from '../stores/view';
import type { Pointer } from '../tools/tool';
import { cancelGesture, pointerDown, pointerLeave, pointerMove, pointerUp } from '../tools/toolbox';
import { useTools, type ToolSettings } from '../tools/toolStore';
import { HOME_CAMERA, projectorOf, rayThrough } from '../viewport/camera/camera';

/** The editor's stores and tools, with no window. */
export function openHeadless(project: Project, tools: Partial<ToolSettings> = {}): void {
  vi.stubGlobal('cancelAnimationFrame', () => undefined);
  pointerLeave();
  cancelGesture();
  replaceDocument(project, null, 'Test');
  useCamera.setState(HOME_CAMERA);
  useNotices.setState({ notices: [] });
  useTools.setState({ ...useTools.getInitialState(), ...tools });
}

/** The pointer over a point of the world. */
export function over(point: Vec3, extras: Partial<Pointer> = {}): Pointer {
  const camera = useCamera.getState();
  const at = projectorOf(camera)(point)!;
  return {
    at,
    camera,
    ray: rayThrough(camera, at),
    shift: false,
    mod: false,
    handle: null,
    ...extras,
  };
}

export function click(point: Vec3, extras: Partial<Pointer> = {}): void {
  pointerDown(over(point, extras));
  pointerUp(over(point, extras));
}

/** Leaves the button down. */
export function hold(from: Vec3, to: Vec3, extras: Partial<Pointer> = {}): void {
  pointerDown(over(from, extras));
  pointerMove(over(to, extras));
}

export function drag(from: Vec3, to: Vec3, extras: Partial<Pointer> = {}): void {
  hold(from, to, extras);
  pointerUp(over(to, extras));
}
