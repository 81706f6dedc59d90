import { BRIDGE_NAME, type Bridge } from './bridge'
import { browserHost } from './browser'
import { desktopHost } from './desktop'
import type { Host } from './host'

const bridge = Reflect.get(globalThis, BRIDGE_NAME) as Bridge | undefined

export const host: Host = bridge ? desktopHost(bridge) : browserHost
