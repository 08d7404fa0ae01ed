// A plain script in old syntax, so that it runs where the modules cannot even be read.
if (!("structuredClone" in window && "HTMLDialogElement" in window && CSS.supports("translate", "0")))
  document.getElementsByClassName("too-old")[0].removeAttribute("hidden");
