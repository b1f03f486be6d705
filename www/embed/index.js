// Runs each example of embed.html from its own source, so that the code shown is the code that works.

document.documentElement.dataset.started = "";
