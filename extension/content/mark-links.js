// Registered only while the option is on, which spares every other page a look at the settings.

setLinkMarks(true);
