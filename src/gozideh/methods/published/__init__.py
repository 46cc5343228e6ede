"""The five published methods, each as its paper gives it."""
