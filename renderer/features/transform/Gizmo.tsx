import { useMemo, type FunctionComponent, type ReactElement } from 'react';
import { partsById } from '../../../shared/authoring/edits/parts';
import { addScaled, dot, subtract, type Vec3 } from '../../../shared/geometry/vec3';
import {
  eyeOf,
  forwardOf,
  metresPerPixel,
  pixelsBetween,
  projectorOf,
  useCamera,
  useDocument,
  usePreferences,
  useSelection,
  type Projector,
  type ScreenPoint,
} from '../../editor';
import { circlePoints } from '../../viewport';
import { AXIS_NAMES, gizmoFrameOf, handleName, type GizmoFrame, type Handle } from './gizmoFrame';

const ARM_PIXELS = 78;
/** A thin part's two face handles are held at least this far from its centre, so both can be grabbed. */
const LEAST_FACE_PIXELS = 20;

interface HandleProps {
  readonly frame: GizmoFrame;
  readonly axis: number;
  /** The metres that one pixel covers at the gizmo. */
  readonly pixel: number;
  readonly project: Projector;
}

function svgPoints(points: readonly Vec3[], project: Projector): string {
  return points.flatMap((point) => project(point) ?? []).join(' ');
}

function attributes(kind: Handle['kind'], axis: number, sign: Handle['sign'] = 1): object {
  return {
    'data-handle': handleName({ kind, axis, sign }),
    className: `handle axis-${AXIS_NAMES[axis]}`,
  };
}

function Arrow({ frame, axis, pixel, project }: HandleProps): ReactElement | null {
  const [from, tip] = [14, ARM_PIXELS].map((pixels) =>
    project(addScaled(frame.centre, frame.axes[axis], pixels * pixel)),
  );
  if (!from || !tip || pixelsBetween(from, tip) < 10) return null;
  const degrees = (Math.atan2(tip[1] - from[1], tip[0] - from[0]) * 180) / Math.PI;
  const line = `${from.join(' ')} ${tip.join(' ')}`;
  return (
    <g {...attributes('axis', axis)}>
      <polyline className="grip" points={line} />
      <polyline className="shaft" points={line} />
      <path
        className="knob"
        d="M10 0L-5 6V-6Z"
        transform={`translate(${tip.join(' ')}) rotate(${degrees})`}
      />
    </g>
  );
}

function Plane({ frame, axis, pixel, project }: HandleProps): ReactElement {
  const [u, v] = frame.axes.filter((_, i) => i !== axis);
  const corners = [
    [22, 22],
    [38, 22],
    [38, 38],
    [22, 38],
  ].map(([a, b]) => addScaled(addScaled(frame.centre, u, a * pixel), v, b * pixel));
  return (
    <g {...attributes('plane', axis)}>
      <polygon className="pane" points={svgPoints(corners, project)} />
    </g>
  );
}

function Ring({ frame, axis, pixel, project }: HandleProps): ReactElement {
  const [u, v] = frame.axes.filter((_, i) => i !== axis);
  const points = svgPoints(circlePoints(frame.centre, ARM_PIXELS * pixel, u, v), project);
  return (
    <g {...attributes('ring', axis)}>
      <polyline className="grip" points={points} />
      <polyline className="shaft" points={points} />
    </g>
  );
}

function Faces({ frame, axis, pixel, project }: HandleProps): (ReactElement | null)[] {
  const reach = Math.max(frame.size[axis] / 2, LEAST_FACE_PIXELS * pixel);
  return ([1, -1] as const).map((sign) => {
    const at: ScreenPoint | null = project(addScaled(frame.centre, frame.axes[axis], sign * reach));
    return (
      at && (
        <g key={sign} {...attributes('face', axis, sign)}>
          <rect className="knob" x={at[0] - 5.5} y={at[1] - 5.5} width={11} height={11} rx={2} />
        </g>
      )
    );
  });
}

/** Draws each kind of handle on each axis of the selection. */
function Gizmo({
  handles,
  local,
}: {
  handles: FunctionComponent<HandleProps>[];
  local: boolean;
}): ReactElement | null {
  const ids = useSelection((state) => state.parts);
  const project = useDocument((state) => state.project);

  const camera = useCamera();
  const frame = useMemo(() => {
    const parts = partsById(project, ids);
    return parts.length > 0 ? gizmoFrameOf(parts, local) : null;
  }, [project, ids, local]);
  if (!frame) return null;

  const pixel = metresPerPixel(
    camera,
    dot(subtract(frame.centre, eyeOf(camera)), forwardOf(camera)),
  );
  const shared = { frame, pixel, project: projectorOf(camera) };
  return (
    <g>
      {handles.map((Handles, i) =>
        AXIS_NAMES.map((name, axis) => <Handles key={`${i}${name}`} axis={axis} {...shared} />),
      )}
    </g>
  );
}

export function MoveGizmo(): ReactElement {
  return <Gizmo handles={[Plane, Arrow]} local={usePreferences((state) => state.localSpace)} />;
}

export function RotateGizmo(): ReactElement {
  return <Gizmo handles={[Ring]} local={usePreferences((state) => state.localSpace)} />;
}

export function ResizeGizmo(): ReactElement {
  return <Gizmo handles={[Faces]} local />;
}
