import { skirmishSimulator } from '@/games/skirmish/rules/fight/simulator'
import { serveForecast } from '@/simulator/ui/serve'

self.onmessage = ({ data }) => serveForecast(skirmishSimulator, data)
