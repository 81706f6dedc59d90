// The registry: a line for each game. A new profile starts with the first.
import './halo'
import './skirmish'
import './cry-havoc'
