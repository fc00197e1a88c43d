import { record } from './fields';

export const godotSettingsSchema = record({});
