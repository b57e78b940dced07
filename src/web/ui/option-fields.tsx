import type { ComponentType } from 'react';
import type { OptionField, OptionValue, OptionValues } from '../../core/options.ts';
import { Choice, Stepper, Switch, TextField } from './fields.tsx';

/** A wider range of numbers is typed, not stepped through. */
const MOST_STEPS = 40;
const ANY = 'any';

export interface OwnFieldProps extends FieldProps {
  /** The whole form, for a field that depends on others. */
  values: OptionValues;
}

/** A game's own controls, by the option's name. */
export type OwnFields = Record<string, ComponentType<OwnFieldProps>>;

interface Props {
  fields: Record<string, OptionField>;
  /** Which of them to show, in order. */
  names: readonly string[];
  values: OptionValues;
  own?: OwnFields;
  onChange(values: OptionValues): void;
}

/** A form made from a game's schema of options. */
export function OptionFields({ fields, names, values, own, onChange }: Props) {
  return names.map((name) => {
    const field = fields[name];
    const change = (value?: OptionValue) => onChange({ ...values, [name]: value });
    const Control = own?.[name] ?? Field;
    return (
      field && <Control key={name} field={field} value={values[name]} values={values} onChange={change} />
    );
  });
}

interface FieldProps {
  field: OptionField;
  value: OptionValue | undefined;
  onChange(value?: OptionValue): void;
}

function Field({ field, value, onChange }: FieldProps) {
  const { label, default: usual } = field;
  const shown = value ?? usual;
  // A value from a link is still text.
  if (field.kind === 'flag')
    return <Switch label={label} value={/^(|true|on|yes|1)$/i.test(String(shown))} onChange={onChange} />;
  if (field.kind === 'choice') {
    return (
      <Choice
        label={label}
        value={String(shown ?? ANY)}
        choices={usual === undefined ? [ANY, ...field.choices] : field.choices}
        onChange={(choice) => onChange(choice === ANY ? undefined : choice)}
      />
    );
  }
  if (field.kind === 'integer' && field.max - field.min <= MOST_STEPS) {
    return (
      <Stepper
        label={label}
        value={Number(shown ?? field.min)}
        min={field.min}
        max={field.max}
        onChange={onChange}
      />
    );
  }
  return (
    <TextField
      label={label}
      value={String(value ?? '')}
      placeholder={String(usual ?? 'Any')}
      lines={field.kind === 'text' && field.fromFile ? 4 : 1}
      inputMode={field.kind === 'integer' ? 'numeric' : undefined}
      onChange={(text) => onChange(text === '' ? undefined : text)}
    />
  );
}
