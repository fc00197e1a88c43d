import { ArrowLeftRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Project } from '../../../../shared/project/project';
import {
  JOINT_TYPES,
  jointSchema,
  motorSchema,
  tendonSchema,
  type Joint,
  type JointType,
} from '../../../../shared/project/schema';
import { helpOf } from '../../../../shared/project/schema/fields';
import { anchorsOf, ropeRangeOf } from '../../../../shared/simulation';
import {
  CheckField,
  Fields,
  nested,
  NumberField,
  PartName,
  present,
  TextField,
  TupleField,
  useEditor,
  type Binding,
} from '../../../editor';
import { Choice, IconButton, Row } from '../../../ui';
import { Switch } from '../fields/Switch';
import { hasAxis, JOINT_LABELS } from './jointStore';

const { shape } = jointSchema;
const LIMITED = { ...helpOf(shape.limits), title: 'Limited' };

interface JointShapes {
  readonly joint: typeof shape;
  readonly motor: typeof motorSchema.shape;
}

/** The fields whose units depend on the type. */
function shapeFor(type: JointType): JointShapes {
  const turns = type === 'revolute';
  const withUnit = <Field extends typeof shape.limits | typeof motorSchema.shape.speed>(
    field: Field,
    unit: string,
    step: number,
  ): Field => field.meta({ ...helpOf(field), unit, step }) as Field;
  return {
    joint: { ...shape, limits: withUnit(shape.limits, turns ? '°' : 'm', turns ? 5 : 0.1) },
    motor: {
      ...motorSchema.shape,
      speed: withUnit(motorSchema.shape.speed, turns ? '°/s' : 'm/s', turns ? 10 : 0.1),
      maxForce: withUnit(motorSchema.shape.maxForce, turns ? 'N·m' : 'N', 10),
    },
  };
}

const SHAPES = new Map(JOINT_TYPES.map((type) => [type, shapeFor(type)]));

function firstLimits(project: Project, joint: Joint): readonly [number, number] {
  if (joint.type === 'distance')
    return [0, Math.ceil(ropeRangeOf(project.parts, joint)[1] * 100) / 100];
  return joint.type === 'revolute' ? [-90, 90] : [0, 1];
}

export function JointForm({ project, joint }: { project: Project; joint: Joint }): ReactElement {
  const editor = useEditor();
  const { id, type, a, b } = joint;
  const shapes = SHAPES.get(type) ?? shapeFor(type);
  const [anchor, anchorB] = anchorsOf(project.parts, joint);
  const shown = { ...joint, anchor, anchorB };
  const of: Binding<Joint> = {
    schema: { shape: shapes.joint },
    items: [shown],
    change: (draft, fields) =>
      draft.update('joints', id, fields(type === 'distance' ? shown : { ...joint, anchor })),
  };
  const motor = present(of, 'motor', { shape: shapes.motor });
  const firstMotor = motorSchema.parse({ speed: type === 'revolute' ? 90 : 0.5 });
  const tendon = nested(of, 'tendon', tendonSchema);
  const set = (label: string, fields: Partial<Joint>): void =>
    editor.edit(label, (draft) => draft.update('joints', id, fields));
  return (
    <div className="joint-form">
      <TextField of={of} name="name" placeholder={id} />
      <Row help={helpOf(shape.type)}>
        <Choice
          label="Joint type"
          value={type}
          options={JOINT_TYPES}
          show={(option) => JOINT_LABELS[option]}
          // Limits and speeds are in another unit for another type.
          onChange={(option) =>
            set('Set joint type', { type: option, limits: undefined, motor: undefined })
          }
        />
      </Row>
      <Row help={helpOf(shape.a)}>
        <PartName id={a} />
        {b !== undefined && (
          <IconButton
            label="Swap the two parts"
            icon={ArrowLeftRight}
            onClick={() =>
              set('Swap joint ends', {
                a: b,
                b: a,
                anchor: anchorB,
                ...(type === 'distance' && { anchorB: anchor }),
              })
            }
          />
        )}
      </Row>
      <Row help={helpOf(shape.b)}>{b === undefined ? 'The world' : <PartName id={b} />}</Row>
      <NumberField of={of} name="forceThreshold" />
      {type !== 'distance' && <NumberField of={of} name="torqueThreshold" />}
      <TupleField of={of} name="anchor" />
      {type === 'distance' && <TupleField of={of} name="anchorB" />}
      {hasAxis(joint) && <TupleField of={of} name="axis" />}
      {type !== 'weld' && (
        <Switch help={LIMITED} of={of} name="limits" first={firstLimits(project, joint)} />
      )}
      {type !== 'weld' && joint.limits && <TupleField of={of} name="limits" />}
      {hasAxis(joint) && (
        <>
          <Switch help={helpOf(shape.motor)} of={of} name="motor" first={firstMotor} />
          {motor && <Fields of={motor} names={['speed', 'maxForce']} />}
          {motor && joint.limits && <CheckField of={motor} name="reverses" />}
          {!motor && <NumberField of={of} name="spring" />}
        </>
      )}
      <Fields of={of} names={['shootable', 'spurt', 'makeTendon']} />
      {joint.makeTendon && <Fields of={tendon} names={['length', 'elasticity', 'lifetime']} />}
    </div>
  );
}
