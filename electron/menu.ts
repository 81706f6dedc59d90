import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { acceleratorOf, type CommandId, type CommandLabels } from '@/host/commands'
import type { MessageKey } from '@/core/i18n/message'
import { DEV_SERVER } from './origin'
import type { MainWindow } from './window'

const SEPARATOR: Item = { type: 'separator' }

/** Those of Electron's roles that have a message. */
type Role<Name = Item['role']> = Name extends string
  ? `menu.${Name}` extends MessageKey
    ? Name
    : never
  : never

/** Each item's keys, the one that it shows first, and the zoom level that it leads to. */
const ZOOMS = {
  zoomIn: { keys: ['Plus', '=', 'numadd'], from: (level: number): number => level + 0.5 },
  zoomOut: { keys: ['-', 'numsub'], from: (level: number): number => level - 0.5 },
  resetZoom: { keys: ['0', 'num0'], from: (): number => 0 },
}

/** Zoom is kept by origin, so Electron's own items would let the players' window, which fits itself, zoom the GM's. */
function zoomItems({ window, settings }: MainWindow): Item[] {
  return (Object.keys(ZOOMS) as (keyof typeof ZOOMS)[]).flatMap((name) =>
    ZOOMS[name].keys.map((key, index): Item => ({
      label: settings.words.t(`menu.${name}`),
      accelerator: `CmdOrCtrl+${key}`,
      visible: index === 0,
      click(_item, focused = window) {
        if (focused === window) window.webContents.zoomLevel = ZOOMS[name].from(window.webContents.zoomLevel)
      },
    })),
  )
}

/** Builds the menus in the current language. Electron's own role labels are English only. */
export function installMenu(main: MainWindow, labels: CommandLabels = {}): void {
  const { t } = main.settings.words
  const isMac = process.platform === 'darwin'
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
  const leaving = [command('settings'), SEPARATOR, ...(isMac ? [role('hide')] : []), role('quit')]
  const windows: Item = {
    role: 'window',
    label: t('menu.window'),
    submenu: [role('minimize'), role('zoom'), role('close'), SEPARATOR, role('front')],
  }
  const developer: Item[] = DEV_SERVER ? [SEPARATOR, { role: 'reload' }, { role: 'toggleDevTools' }] : []

  const template: Item[] = [
    ...(isMac ? [{ label: 'Matricule', submenu: leaving }] : []),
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
        ...(isMac ? [] : [SEPARATOR, ...leaving]),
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
        ...zoomItems(main),
        role('togglefullscreen'),
        ...developer,
      ],
    },
    ...(isMac ? [windows] : []),
    { role: 'help', label: t('menu.help'), submenu: [command('help'), command('shortcuts')] },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))

  main.window.webContents.removeAllListeners('context-menu')
  main.window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? clipboard : [role('copy')]).popup()
  })
}
