using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Gridwright.Editor")]
