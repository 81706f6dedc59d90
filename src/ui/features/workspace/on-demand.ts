import { defineAsyncComponent, type Component } from 'vue'
import { useCampaign } from './campaign'

/** A component that the first screen can open. It comes with the rest of the game, which it may need. */
export function onDemand<C extends Component>(load: () => Promise<{ default: C }>): C {
  return defineAsyncComponent(async () => (await Promise.all([load(), useCampaign().ready()]))[0].default)
}
