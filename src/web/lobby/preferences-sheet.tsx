import { PreferenceFields } from '../ui/preference-fields.tsx';
import { Sheet } from '../ui/sheet.tsx';

export default function PreferencesSheet({ onClose }: { onClose(): void }) {
  return (
    <Sheet title="Settings" onClose={onClose}>
      <PreferenceFields />
    </Sheet>
  );
}
