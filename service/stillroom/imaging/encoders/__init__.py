"""Write pictures as files. Nothing but pixels and timing goes in."""
