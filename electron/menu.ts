import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { acceleratorOf, type CommandId, type CommandLabels } from '@/host/commands'
import type { MessageKey } from '@/core/i18n/message'
import { DEV_SERVER } from './origin'
import type { MainWindow } from './window'

const SEPARATOR: Item = { type: 'separator' }
const IS_MAC = process.platform === 'darwin'

/** Those of Electron's roles that have a message. */
type Role<Name = Item['role']> = Name extends string
  ? `menu.${Name}` extends MessageKey
    ? Name
    : never
  : never

/** The roles' own keys leave out the number pad, and ask for Shift to zoom in. */
const MORE_ZOOM_KEYS: Item[] = [
  { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
  { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
  { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
  { role: 'resetZoom', accelerator: 'CmdOrCtrl+num0', visible: false },
]

/** Builds the menus in the current language. Electron's own role labels are English only. */
export function installMenu(main: MainWindow, labels: CommandLabels = {}): void {
  const { t } = main.settings.words
  const role = (name: Role): Item => ({ role: name, label: t(`menu.${name}`) })
  const command = (id: CommandId): Item => ({
    id,
    label: labels[id] ?? t(`command.${id}`),
    accelerator: acceleratorOf(id),
    // The page handles the keys, so that they work the same in a browser.
    registerAccelerator: false,
    click: () => main.tell('command', id),
  })
  const clipboard = [role('cut'), role('copy'), role('paste'), role('selectAll')]
  const leaving = [command('settings'), SEPARATOR, ...(IS_MAC ? [role('hide')] : []), role('quit')]
  const developer: Item[] = DEV_SERVER ? [SEPARATOR, { role: 'reload' }, { role: 'toggleDevTools' }] : []

  const template: Item[] = [
    ...(IS_MAC ? [{ label: 'Matricule', submenu: leaving }] : []),
    {
      label: t('menu.file'),
      submenu: [
        command('newCharacter'),
        command('import'),
        SEPARATOR,
        command('export'),
        command('exportPocket'),
        command('exportSquad'),
        command('exportCampaign'),
        SEPARATOR,
        command('print'),
        command('printCampaign'),
        command('printAids'),
        ...(IS_MAC ? [] : [SEPARATOR, ...leaving]),
      ],
    },
    { label: t('menu.edit'), submenu: [command('undo'), command('redo'), SEPARATOR, ...clipboard] },
    {
      label: t('menu.view'),
      submenu: [
        command('palette'),
        command('roster'),
        command('toggleLog'),
        SEPARATOR,
        role('zoomIn'),
        role('zoomOut'),
        role('resetZoom'),
        ...MORE_ZOOM_KEYS,
        role('togglefullscreen'),
        ...developer,
      ],
    },
    { role: 'help', label: t('menu.help'), submenu: [command('help'), command('shortcuts')] },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))

  main.window.webContents.removeAllListeners('context-menu')
  main.window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? clipboard : [role('copy')]).popup()
  })
}
