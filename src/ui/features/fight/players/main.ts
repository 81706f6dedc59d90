import { createApp, h, ref, shallowRef } from 'vue'
import {
  HELLO,
  LOST,
  PLAYERS_CHANNEL,
  ROLL_CALL,
  type Backdrop,
  type Said,
  type PlayersDisplay,
} from './channel'
import PlayersScreen from './PlayersScreen.vue'
import './players.css'

const display = shallowRef<PlayersDisplay | null>(null)
const backdrop = shallowRef<Backdrop>({ drawing: null, picture: null })
const inTouch = ref(false)
const channel = new BroadcastChannel(PLAYERS_CHANNEL)

/** The lock comes free when the window that holds it reloads, closes or crashes. */
async function watchOver(sender: string): Promise<void> {
  await navigator.locks.request(sender, { mode: 'shared' }, () => undefined)
  if (display.value?.sender !== sender) return
  inTouch.value = false
  channel.postMessage(LOST)
}

channel.onmessage = ({ data }: MessageEvent<Said>) => {
  if (data === ROLL_CALL) channel.postMessage(inTouch.value ? HELLO : LOST)
  if (typeof data === 'string') return
  if ('backdrop' in data) return void (backdrop.value = { ...backdrop.value, ...data.backdrop })
  if (!inTouch.value || data.sender !== display.value?.sender) void watchOver(data.sender)
  display.value = data
  inTouch.value = true
  document.title = data.words.title
  document.documentElement.lang = data.language
  document.documentElement.dataset.theme = data.theme
}
channel.postMessage(HELLO)

createApp(
  () =>
    display.value &&
    h(PlayersScreen, { display: display.value, backdrop: backdrop.value, inTouch: inTouch.value }),
).mount('#app')
