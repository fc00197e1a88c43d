import { useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { clamp, cosDegrees, sinDegrees } from '../../../shared/geometry/exactMath';
import type { Vec3 } from '../../../shared/geometry/vec3';
import { useEditor, usePlay } from '../../editor';
import { rounded, Tip } from '../../ui';

/** m/s at the dial's rim. */
const TOP_SPEED = 12;
const SPEED_STEP = 0.5;
const BEARING_STEP = 15;
/** In the dial's own units. */
const RADIUS = 30;
const POINTS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
const KEY_STEPS: Record<string, readonly [speed: number, bearing: number] | undefined> = {
  ArrowUp: [SPEED_STEP, 0],
  ArrowDown: [-SPEED_STEP, 0],
  ArrowRight: [0, BEARING_STEP],
  ArrowLeft: [0, -BEARING_STEP],
};

/** `bearing` is where it blows to, in degrees clockwise from north. */
interface Setting {
  readonly speed: number;
  readonly bearing: number;
}

function settingOf(east: number, south: number): Setting {
  const speed = Math.hypot(east, south);
  return { speed, bearing: speed === 0 ? 90 : (Math.atan2(east, -south) * 180) / Math.PI };
}

function snapped({ speed, bearing }: Setting): Setting {
  return {
    speed: clamp(Math.round(speed / SPEED_STEP) * SPEED_STEP, 0, TOP_SPEED),
    bearing: Math.round(bearing / BEARING_STEP) * BEARING_STEP,
  };
}

function Dial({ wind }: { wind: Vec3 }): ReactElement {
  const editor = useEditor();
  const [dragged, setDragged] = useState<Setting | null>(null);
  // The run takes up a new wind only in its next tick, which is not soon while it is paused.
  const [sent, setSent] = useState<{ setting: Setting; over: Vec3 } | null>(null);
  const waiting = sent?.over === wind ? sent.setting : null;
  const { speed, bearing } = dragged ?? waiting ?? settingOf(wind[0], wind[2]);
  const text =
    speed === 0 ? 'Calm' : `${rounded(speed, 1)} m/s to ${POINTS.at(Math.round(bearing / 45) % 8)}`;

  function send(setting: Setting): void {
    const [east, north] = [sinDegrees(setting.bearing), cosDegrees(setting.bearing)].map((share) =>
      Number(rounded(share * setting.speed, 3)),
    );
    setSent({ setting, over: wind });
    editor.play.act({ type: 'wind', velocity: [east, wind[1], 0 - north] });
  }

  function settingAt({ currentTarget, clientX, clientY }: PointerEvent): Setting {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const scale = (2 * TOP_SPEED) / width;
    return snapped(
      settingOf((clientX - left - width / 2) * scale, (clientY - top - height / 2) * scale),
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    send(snapped({ speed: speed + step[0], bearing: bearing + step[1] }));
  }

  const reach = (RADIUS * Math.min(speed, TOP_SPEED)) / TOP_SPEED;
  return (
    <div className="wind-dial">
      <Tip
        title="Wind"
        help="Drag to where it should blow: further out is stronger, and the centre is calm. ↑ and ↓ change its speed; ← and → turn it."
        side="left"
      >
        <svg
          viewBox={`${-RADIUS} ${-RADIUS} ${2 * RADIUS} ${2 * RADIUS}`}
          role="slider"
          tabIndex={0}
          aria-label="Wind"
          aria-valuemin={0}
          aria-valuemax={TOP_SPEED}
          aria-valuenow={speed}
          aria-valuetext={text}
          onKeyDown={onKeyDown}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            setDragged(settingAt(event));
          }}
          onPointerMove={(event) => dragged && setDragged(settingAt(event))}
          onPointerUp={() => dragged && send(dragged)}
          onLostPointerCapture={() => setDragged(null)}
        >
          <circle r={RADIUS - 0.5} />
          <circle r={RADIUS / 2} />
          <text y={-RADIUS + 10}>N</text>
          <g transform={`rotate(${bearing})`}>
            <path d={speed === 0 ? 'M0 0v0' : `M0 0V${-reach}m-3 4l3 -4l3 4`} />
          </g>
        </svg>
      </Tip>
      <span>{text}</span>
    </div>
  );
}

/** Sets the global wind during Play. */
export function WindDial(): ReactElement | null {
  const wind = usePlay(useShallow(({ frame }) => frame?.fire.wind));
  return wind ? <Dial wind={wind} /> : null;
}
