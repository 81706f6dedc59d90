import { createApp, h, shallowRef } from 'vue'
import { HELLO, PLAYERS_CHANNEL, ROLL_CALL, type Scene } from './channel'
import PlayersScreen from './PlayersScreen.vue'
import './players.css'

const scene = shallowRef<Scene | null>(null)
const channel = new BroadcastChannel(PLAYERS_CHANNEL)

channel.onmessage = ({ data }: MessageEvent<Scene | typeof HELLO | typeof ROLL_CALL>) => {
  if (data === ROLL_CALL) channel.postMessage(HELLO)
  if (typeof data === 'string') return
  scene.value = data
  document.title = data.words.title
  document.documentElement.lang = data.language
  document.documentElement.dataset.theme = data.theme
}
channel.postMessage(HELLO)

createApp(() => scene.value && h(PlayersScreen, { scene: scene.value })).mount('#app')
