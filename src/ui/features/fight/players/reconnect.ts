import { LOST, PLAYERS_CHANNEL, ROLL_CALL, type Said } from './channel'

/** Takes up a players' screen that has lost its GM's window, as after a reload. What feeds it loads only then. */
export function reconnectPlayersScreen(): void {
  const channel = new BroadcastChannel(PLAYERS_CHANNEL)
  channel.onmessage = async ({ data }: MessageEvent<Said>) => {
    if (data === LOST) await (await import('./broadcast')).usePlayersScreen().resume()
  }
  channel.postMessage(ROLL_CALL)
}
