import { havocSimulator } from '@/games/cry-havoc/rules/fight/simulator'
import { serveForecast } from '@/simulator/ui/serve'

self.onmessage = ({ data }) => serveForecast(havocSimulator, data)
