export { rabbit, type RabbitOptions } from './library/rabbit';
export { type DirectionName, RobotGame } from './library/robot-game';
