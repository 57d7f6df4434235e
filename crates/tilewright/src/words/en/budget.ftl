## Limits and checkpoints

checkpoint_resumed = resuming from the checkpoint
checkpoint_not_saved = cannot save the checkpoint { $path }: { $cause }; it holds the last good save
