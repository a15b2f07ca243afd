windows_resources = []
