import { shortcutOf, type CommandId } from '@/host/commands'
import { t } from '@/ui/i18n'

const MODIFIER = /Mac/.test(navigator.userAgent) ? '⌘' : 'Ctrl'

/** A command's keys, as this keyboard names them. */
export function keysOf(command: CommandId): string | undefined {
  const keys = shortcutOf(command)
  return keys && `${MODIFIER}+${keys.replace('Shift', t('settings.shift'))}`
}
