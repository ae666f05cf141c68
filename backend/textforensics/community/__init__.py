"""Learning from poisoned labels by trusting communities rather than single links."""

from textforensics.community.classifier import CommunityRobustClassifier

__all__ = ["CommunityRobustClassifier"]
